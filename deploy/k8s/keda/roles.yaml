apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: roles
spec:
  scaleTargetRef: {name: roles}
  minReplicaCount: 2
  maxReplicaCount: 6
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown: {stabilizationWindowSeconds: 600}
  triggers:
    - name: backlog
      type: postgresql
      authenticationRef: {name: database}
      metadata:
        query: SELECT count(*) FROM stages WHERE name = 'roles' AND state IN ('pending', 'ready')
        targetQueryValue: "50"
    # Keeps the replicas that are busy once the backlog is gone: three quarters of 300 slots.
    - name: busy-slots
      type: postgresql
      authenticationRef: {name: database}
      metadata:
        query: SELECT count(*) FROM stages WHERE name = 'roles' AND state = 'running'
        targetQueryValue: "225"
