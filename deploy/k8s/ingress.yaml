# The annotations are those of ingress-nginx. Any other controller needs the same: 50 MB uploads with
# their envelope, no buffering either way, and patience for a request that waits on its run.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: conclave
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: 52m
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-buffering: "off"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
spec:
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
# It selects no pod, which keeps /metrics inside the cluster whatever the controller.
apiVersion: v1
kind: Service
metadata:
  name: nowhere
spec:
  ports:
    - {name: http, port: 80}
