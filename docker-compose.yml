# Conclave on one host. Copy .env.example to .env, then: docker compose up --build --wait
# A setting with no value here is passed on from .env or the shell, to the services that need it.
name: conclave

x-servers: &servers
  CONCLAVE_DATABASE_URL: postgresql://conclave@postgres:5432/conclave
  # Outside the address, so that it may hold any character.
  PGPASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env and set it}
  CONCLAVE_REDIS_URL: redis://redis:6379/0
  CONCLAVE_KAFKA_BOOTSTRAP: kafka:19092
  CONCLAVE_PUBLIC_URL: ${CONCLAVE_PUBLIC_URL:-http://localhost:${CONCLAVE_PORT:-8000}}
  CONCLAVE_TOPIC_PREFIX:
  CONCLAVE_TOPIC_PARTITIONS:
  CONCLAVE_TOPIC_RETENTION_HOURS:
  CONCLAVE_RULES:
  CONCLAVE_LOG_LEVEL:
  CONCLAVE_LOG_FORMAT:
  OTEL_EXPORTER_OTLP_ENDPOINT:
  OTEL_EXPORTER_OTLP_HEADERS:

x-models: &models
  OPENROUTER_API_KEY:
  CONCLAVE_OPENROUTER_URL:
  CONCLAVE_LLM_URL:
  CONCLAVE_LLM_KEY:
  CONCLAVE_LLM_LOCAL:
  CONCLAVE_LLM_TOOLS:
  CONCLAVE_LLM_CONTEXT_TOKENS:
  CONCLAVE_LLM_SERVERS:
  CONCLAVE_MODELS:
  CONCLAVE_CALL_TIMEOUT_SECONDS:
  CONCLAVE_CALL_CAP_SECONDS:
  CONCLAVE_LOCAL_CALL_TIMEOUT_SECONDS:
  CONCLAVE_LOCAL_CALL_CAP_SECONDS:
  CONCLAVE_OUTAGE_PATIENCE_SECONDS:

x-container: &container
  image: conclave:local
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-service: &service
  <<: *container
  environment:
    <<: [*servers, *models]
  extra_hosts: ["host.docker.internal:host-gateway"]
  restart: unless-stopped
  # Longer than the longest call deadline, so that no paid reply is lost. An idle service stops at once.
  stop_grace_period: 11m
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - |
        from http.client import HTTPConnection
        service = HTTPConnection("127.0.0.1:8000")
        service.request("GET", "/readyz")
        raise SystemExit(service.getresponse().status != 200)
    interval: 10s
    timeout: 5s
    start_period: 2m

services:
  gateway:
    <<: *service
    command: [serve, gateway]
    ports: ["127.0.0.1:${CONCLAVE_PORT:-8000}:8000"]
    environment:
      <<: [*servers, *models]
      CONCLAVE_ADMIN_KEY:
      CONCLAVE_GOOGLE_CLIENT_ID:
      CONCLAVE_GOOGLE_CLIENT_SECRET:
      CONCLAVE_APPLE_CLIENT_ID:
      CONCLAVE_APPLE_TEAM_ID:
      CONCLAVE_APPLE_KEY_ID:
      CONCLAVE_APPLE_PRIVATE_KEY:
      CONCLAVE_OIDC_ISSUER:
      CONCLAVE_OIDC_CLIENT_ID:
      CONCLAVE_OIDC_CLIENT_SECRET:
      CONCLAVE_OIDC_NAME:
      FORWARDED_ALLOW_IPS:

  router:
    <<: *service
    command: [serve, router]

  scout:
    <<: *service
    command: [serve, scout]
    environment:
      <<: [*servers, *models]
      EXA_API_KEY:
      OPENLEGI_TOKEN:
      PISTE_CLIENT_ID:
      PISTE_CLIENT_SECRET:
      JUDILIBRE_KEY:
      CONCLAVE_EURLEX_URL:
      CONCLAVE_SEARXNG_URL:
      CONCLAVE_SEARCH_BUDGET_SECONDS:
      CONCLAVE_ALLOW_PRIVATE_SOURCES:

  analyst:
    <<: *service
    command: [serve, analyst]

  roles:
    <<: *service
    command: [serve, roles]

  consolidator:
    <<: *service
    command: [serve, consolidator]
    environment: *servers

  migrate:
    <<: *container
    # The one build, whose image the services then use.
    build: .
    command: [migrate]
    environment: *servers
    depends_on:
      postgres: {condition: service_healthy}
      kafka: {condition: service_healthy}

  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256mb
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: conclave
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?copy .env.example to .env and set it}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      # Over TCP: the server that initialises the data answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=conclave]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # It holds only what can be lost.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  kafka:
    image: apache/kafka:4.1.2
    restart: unless-stopped
    # For this host's programs that publish questions. It has no password.
    ports: ["127.0.0.1:9092:9092"]
    environment:
      CLUSTER_ID: Y29uY2xhdmUtY29tcG9zZQ
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: INNER://:19092,OUTER://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: INNER://kafka:19092,OUTER://localhost:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: INNER:PLAINTEXT,OUTER:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INNER
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@kafka:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "kafka:19092", --list]
      interval: 30s
      timeout: 25s
      start_period: 2m

  # The host's own Ollama listens on its loopback, which a container on Linux cannot reach.
  ollama:
    image: ollama/ollama:0.24.0
    profiles: [ollama]
    restart: unless-stopped
    volumes: ["ollama:/root/.ollama"]

  jaeger:
    image: jaegertracing/jaeger:2.15.0
    profiles: [tracing]
    restart: unless-stopped
    ports: ["127.0.0.1:16686:16686"]

volumes:
  postgres:
  kafka:
  ollama:
