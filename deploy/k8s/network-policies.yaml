# Services never call each other. All that is not listed here is refused, in both directions.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers-and-monitoring
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: conclave}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
      ports: [{port: http}]
  egress:
    # By port, since these may be in the cluster or outside it. Add `to` once you know where.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53}
        - {port: 5432} # PostgreSQL
        - {port: 6379, endPort: 6380} # Redis
        - {port: 9092, endPort: 9096} # Kafka
        - {port: 4318} # OTLP
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-from-ingress
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: traefik}
      ports: [{port: http}]
---
# Models, search and sign-in. One on a private address, such as your own vLLM, needs a rule of its own.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: providers
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [gateway, router, scout, analyst, roles]}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
      ports: [{port: 443}]
---
# The scout also reads pages that are served without TLS.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: scout-to-plain-pages
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: scout}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock: {cidr: "2000::/3"}
      ports: [{port: 80}]
