import { existsSync } from "node:fs";

// For a global install from git, npm fetches no build tools, and links to a clone that it then deletes.
if (process.env.npm_config_global === "true" && !existsSync("node_modules")) {
  console.error(`npm cannot build Probity during a global install. Pack it first:
  npm install -g "./$(npm pack --silent git+URL)"
In a clone, run \`npm ci\` and then \`npm link\`.`);
  process.exit(1);
}
