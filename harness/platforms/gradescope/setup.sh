#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
[ -d "$here/samplerun" ] || here=/autograder/source
cd "$here"

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
  build-essential default-jdk-headless python3 curl ca-certificates

# Ubuntu's own Node is too old.
release=https://nodejs.org/dist/latest-v22.x
cpu=$([ "$(uname -m)" = aarch64 ] && echo arm64 || echo x64)
listed=$(curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$cpu.tar.gz\$")
archive=${listed##* }
curl -fsSL -o "$archive" "$release/$archive"
echo "$listed" | sha256sum --check --quiet
mkdir -p node
tar -xzf "$archive" -C node --strip-components 1 --no-same-owner
rm "$archive"
PATH="$here/node/bin:$PATH"

# It builds submissions in TypeScript.
npm install --prefix samplerun --no-audit --no-fund
chmod -R a+rX node samplerun
node samplerun/dist/cli.js doctor
