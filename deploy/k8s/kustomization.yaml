# Conclave on your PostgreSQL, Redis and Kafka. docs/operations.md lists the secrets to create first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: conclave

images:
  - name: conclave
    newName: registry.example.org/conclave
    newTag: 0.2.0

configMapGenerator:
  - name: settings
    literals:
      - CONCLAVE_PUBLIC_URL=https://conclave.example.org
      - CONCLAVE_KAFKA_BOOTSTRAP=kafka.kafka.svc.cluster.local:9092
      - CONCLAVE_TOPIC_REPLICATION=3
      # Where the ingress controller connects from. Narrow it to your pod network.
      - FORWARDED_ALLOW_IPS=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16

resources:
  - namespace.yaml
  - migrate.yaml
  - gateway.yaml
  - router.yaml
  - scout.yaml
  - analyst.yaml
  - roles.yaml
  - consolidator.yaml
  - ingress.yaml
  - network-policies.yaml

# Remove this on a cluster without KEDA.
components:
  - keda

patches:
  - path: patches/restricted.yaml
    target: {kind: Deployment|Job}
  - path: patches/service.yaml
    target: {kind: Deployment}

labels:
  - pairs: {app.kubernetes.io/part-of: conclave}
    includeTemplates: true
