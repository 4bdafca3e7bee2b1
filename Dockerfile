FROM node:22-slim AS build
WORKDIR /src
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /src/package.json /src/LICENSE ./
COPY --from=build /src/node_modules node_modules
COPY --from=build /src/dist dist
COPY --from=build /src/corpus corpus
COPY --from=build /src/schema schema
ENV NODE_ENV=production PROBITY_HOME=/data
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 7070
ENTRYPOINT ["node", "/app/dist/cli.cjs"]
CMD ["serve", "--host", "0.0.0.0"]
