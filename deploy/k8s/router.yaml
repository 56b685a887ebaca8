apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: router}
  template:
    metadata:
      labels: {app.kubernetes.io/name: router}
    spec:
      containers:
        - name: conclave
          image: conclave
          args: [serve, router]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
            - secretRef: {name: models}
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {cpu: "1", memory: 512Mi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: router
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: router}
