apiVersion: apps/v1
kind: Deployment
metadata:
  name: roles
spec:
  # No count of replicas, which each apply would impose on the autoscaler.
  selector:
    matchLabels: {app.kubernetes.io/name: roles}
  template:
    metadata:
      labels: {app.kubernetes.io/name: roles}
    spec:
      containers:
        - name: conclave
          image: conclave
          args: [serve, roles]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
            - secretRef: {name: models}
          env:
            - {name: CONCLAVE_SLOTS, value: "300"}
          resources:
            requests: {cpu: 250m, memory: 512Mi}
            limits: {cpu: "1", memory: 2Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: roles
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: roles}
