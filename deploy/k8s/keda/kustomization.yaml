# Scales on the backlog in PostgreSQL. Kafka's lag would say nothing: a service takes each event at once,
# and the work then waits in the database for a free slot.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - authentication.yaml
  - analyst.yaml
  - roles.yaml
