apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: analyst
spec:
  scaleTargetRef: {name: analyst}
  minReplicaCount: 1
  maxReplicaCount: 8
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        scaleDown: {stabilizationWindowSeconds: 600}
  triggers:
    - name: backlog
      type: postgresql
      authenticationRef: {name: database}
      metadata:
        query: SELECT count(*) FROM stages WHERE name = 'analyst' AND state IN ('pending', 'ready')
        targetQueryValue: "6"
    # Keeps the replicas that are busy once the backlog is gone: three quarters of 64 slots.
    - name: busy-slots
      type: postgresql
      authenticationRef: {name: database}
      metadata:
        query: SELECT count(*) FROM stages WHERE name = 'analyst' AND state = 'running'
        targetQueryValue: "48"
