# The grown set-up. Put your tokens and a POSTGRES_PASSWORD of letters and digits in .env, then:
#   docker compose up -d --build && docker compose logs serve
name: cuecard

x-cuecard: &cuecard
  build: .
  restart: unless-stopped
  stop_grace_period: 15s
  env_file: .env
  # For a model on this machine: OPENAI_BASE_URL=http://host.docker.internal:11434/v1
  extra_hosts: ["host.docker.internal:host-gateway"]
  environment:
    CUECARD_DATA: /data/records
    CUECARD_DATABASE_URL: postgresql://cuecard:${POSTGRES_PASSWORD:?set it in .env}@postgres/cuecard
    CUECARD_REDIS_URL: redis://redis:6379/0
    CUECARD_HTTP: 0.0.0.0:8080
  # It holds the credentials of connections, the embedding model and, unless CUECARD_INDEX_URI is set, the index.
  volumes: [data:/data]
  healthcheck:
    test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1:8080'); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
    start_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  serve:
    <<: *cuecard
    command: [serve]
    ports: ["127.0.0.1:8080:8080"]

  worker:
    <<: *cuecard
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: cuecard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, cuecard]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    # The queue is rebuilt from PostgreSQL, so nothing is saved.
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
