apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 6
  # A job cannot be changed, so it makes way for the next version's.
  ttlSecondsAfterFinished: 600
  template:
    metadata:
      labels: {app.kubernetes.io/name: migrate}
    spec:
      restartPolicy: Never
      containers:
        - name: conclave
          image: conclave
          args: [migrate]
          envFrom:
            - configMapRef: {name: settings}
            - secretRef: {name: servers}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {cpu: "1", memory: 512Mi}
