# The database publishes no port. Put POSTGRES_PASSWORD (letters and digits) and SAITEI_CREATE_KEY in .env for a public host.
services:
  saitei:
    build: .
    environment:
      SAITEI_DATABASE_URL: postgresql://saitei:${POSTGRES_PASSWORD:-saitei}@postgres/saitei
      SAITEI_CREATE_KEY: ${SAITEI_CREATE_KEY:-}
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
