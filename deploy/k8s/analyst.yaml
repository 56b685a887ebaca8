apiVersion: apps/v1
kind: Deployment
metadata:
  name: analyst
spec:
  # No count of replicas, which each apply would impose on the autoscaler.
  selector:
    matchLabels: {app.kubernetes.io/name: analyst}
  template:
    metadata:
      labels: {app.kubernetes.io/name: analyst}
    spec:
      containers:
        - name: conclave
          image: conclave
          args: [serve, analyst]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
            - secretRef: {name: models}
          # The limits leave room for three files being read at once, each capped at 1,500 MB.
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "4", memory: 6Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: analyst
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: analyst}
