apiVersion: apps/v1
kind: Deployment
metadata:
  name: consolidator
spec:
  replicas: 2
  selector:
    matchLabels: {app.kubernetes.io/name: consolidator}
  template:
    metadata:
      labels: {app.kubernetes.io/name: consolidator}
    spec:
      containers:
        - name: conclave
          image: conclave
          args: [serve, consolidator]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
          resources:
            requests: {cpu: 100m, memory: 192Mi}
            limits: {cpu: "1", memory: 1Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: consolidator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: consolidator}
