apiVersion: apps/v1
kind: Deployment
metadata:
  name: scout
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: scout}
  template:
    metadata:
      labels: {app.kubernetes.io/name: scout}
    spec:
      containers:
        - name: conclave
          image: conclave
          args: [serve, scout]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
            - secretRef: {name: models}
            - secretRef: {name: search, optional: true}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: scout
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: scout}
