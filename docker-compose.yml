# Settings go in a file named .env beside this one; docs/operations.md lists them.
# For a public host, set POSTGRES_PASSWORD and SAITEI_CREATE_KEY there. The database publishes no port.
services:
  saitei:
    build: .
    environment:
      SAITEI_DATABASE_URL: postgresql://saitei@postgres/saitei
      PGPASSWORD: ${POSTGRES_PASSWORD:-saitei}
      # A proxy on this host arrives from the Docker network's gateway, not from 127.0.0.1.
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
      SAITEI_CREATE_KEY: ${SAITEI_CREATE_KEY:-}
      SAITEI_CORS_ORIGINS: ${SAITEI_CORS_ORIGINS:-}
      SAITEI_SESSION_LIFETIME_DAYS: ${SAITEI_SESSION_LIFETIME_DAYS:-}
      SAITEI_SESSIONS_PER_MINUTE: ${SAITEI_SESSIONS_PER_MINUTE:-}
      SAITEI_HEAVY_PER_MINUTE: ${SAITEI_HEAVY_PER_MINUTE:-}
      SAITEI_HEAVY_PROCESSES: ${SAITEI_HEAVY_PROCESSES:-}
      SAITEI_HEAVY_QUEUE: ${SAITEI_HEAVY_QUEUE:-}
      SAITEI_MAX_STREAMS: ${SAITEI_MAX_STREAMS:-}
      SAITEI_STREAM_POLL_SECONDS: ${SAITEI_STREAM_POLL_SECONDS:-}
      SAITEI_DATABASE_POOL_SIZE: ${SAITEI_DATABASE_POOL_SIZE:-}
      SAITEI_DATABASE_WAIT_SECONDS: ${SAITEI_DATABASE_WAIT_SECONDS:-}
      SAITEI_LOG_LEVEL: ${SAITEI_LOG_LEVEL:-}
      SAITEI_ADMIN_NAME: ${SAITEI_ADMIN_NAME:-}
      SAITEI_ADMIN_URL: ${SAITEI_ADMIN_URL:-}
      SAITEI_ADMIN_EMAIL: ${SAITEI_ADMIN_EMAIL:-}
    ports:
      - ${SAITEI_PUBLISH:-127.0.0.1:8000}:8000
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    mem_limit: 512m
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: saitei
      # Read only when the volume is new. To change the password of one that exists, first run:
      #   docker compose exec postgres psql -U saitei -c '\password'
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-saitei}
      POSTGRES_DB: saitei
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "saitei"]
      interval: 5s
      timeout: 3s
      retries: 12
    restart: unless-stopped

volumes:
  data:
