# Put the three secrets below in a .env file beside this one. docs/server.md has the steps.
x-probity: &probity
  build: .
  restart: unless-stopped
  stop_grace_period: 25s
  depends_on:
    database: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://probity:${POSTGRES_PASSWORD:?set it in .env}@database/probity
  PROBITY_SECRET_KEY: ${PROBITY_SECRET_KEY:?set it in .env}
  PROBITY_ALLOWED_HOSTS: ${PROBITY_ALLOWED_HOSTS:-}

services:
  server:
    <<: *probity
    environment:
      <<: *settings
      PROBITY_OPERATOR_TOKEN: ${PROBITY_OPERATOR_TOKEN:?set it in .env}
    ports: ["127.0.0.1:7070:7070"]
    volumes: ["server:/data"]
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:7070/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 15s

  worker:
    <<: *probity
    command: [worker]
    environment: *settings
    deploy: { replicas: 2 }

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: probity
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, probity]
      interval: 2s
      retries: 30

volumes:
  server:
  database:
