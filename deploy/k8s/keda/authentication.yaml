apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata:
  name: database
spec:
  secretTargetRef:
    # KEDA connects from its own namespace, so the address needs a fully qualified host.
    - {parameter: connection, name: servers, key: CONCLAVE_DATABASE_URL}
