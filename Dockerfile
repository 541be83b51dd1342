# A club's shared tables, to be put behind an HTTPS proxy: see compose.yaml and docs/getting.md.
FROM node:22-slim AS build
WORKDIR /app
COPY . .
# Installing builds.
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
EXPOSE 7654
# What follows the image's name is added to this: --address https://NAME
ENTRYPOINT ["node", "dist/cli/main.js", "serve", "--no-open", "--lan", "--data", "/data"]
