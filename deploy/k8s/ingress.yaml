# For Traefik, which by default neither buffers nor limits a body. Any other controller must take 52 MB
# uploads (over 500 MiB for a library's zip), buffer nothing either way, and be patient with a request
# that waits on its run.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: conclave
  annotations:
    traefik.ingress.kubernetes.io/router.entrypoints: websecure
    traefik.ingress.kubernetes.io/router.tls: "true"
spec:
  ingressClassName: traefik
  tls:
    - hosts: [conclave.example.org]
      secretName: tls
  rules:
    - host: conclave.example.org
      http:
        paths:
          - path: /metrics
            pathType: Prefix
            backend:
              service: {name: nowhere, port: {name: http}}
          - path: /
            pathType: Prefix
            backend:
              service: {name: gateway, port: {name: http}}
---
# Nothing listens on its port, which keeps /metrics inside the cluster. It must still select a pod:
# Traefik drops a route that has no endpoint, and /metrics would then match the other one.
apiVersion: v1
kind: Service
metadata:
  name: nowhere
spec:
  selector: {app.kubernetes.io/name: gateway}
  publishNotReadyAddresses: true
  ports:
    - {name: http, port: 80, targetPort: 9}
