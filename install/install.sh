#!/bin/sh
# Installs puzzlefolio for one user of macOS or Linux.
#
#   sh install.sh [FROM]
#
# FROM is the address or the folder that holds a release's files. PUZZLEFOLIO_HOME names the
# folder to install into, and leaves your PATH alone.
set -eu

# scripts/release writes the release's own address here.
from=${1:-@DOWNLOADS@}
home=${PUZZLEFOLIO_HOME:-$HOME/.local/bin}

fail() {
  echo "error: $1" >&2
  exit 1
}

fetch() {
  case $from in
    https://*) curl --fail --silent --show-error --location "$from/$1" --output "$scratch/$1" ;;
    *) cp "$from/$1" "$scratch/$1" ;;
  esac || fail "cannot get $1 from $from"
}

case "$(uname -s) $(uname -m)" in
  "Darwin arm64") target=aarch64-apple-darwin sum="shasum -a 256" ;;
  "Darwin x86_64") target=x86_64-apple-darwin sum="shasum -a 256" ;;
  "Linux aarch64") target=aarch64-unknown-linux-gnu sum=sha256sum ;;
  "Linux x86_64") target=x86_64-unknown-linux-gnu sum=sha256sum ;;
  *) fail "no release is made for $(uname -sm): build puzzlefolio from its source" ;;
esac
name=puzzlefolio-$target

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
fetch "$name.tar.gz"
fetch SHA256SUMS
grep -qxF "$(cd "$scratch" && $sum "$name.tar.gz")" "$scratch/SHA256SUMS" ||
  fail "$name.tar.gz is damaged: try again"
tar -xzf "$scratch/$name.tar.gz" -C "$scratch"
version=$("$scratch/$name/puzzlefolio" --version) ||
  fail "this release does not run on this system: build puzzlefolio from its source"
mkdir -p "$home"
# Moved, not copied over the old one, which may be running.
mv -f "$scratch/$name/puzzlefolio" "$home/puzzlefolio"
echo "installed $version in $home"

case ":$PATH:" in *":$home:"*) exit ;; esac
[ -z "${PUZZLEFOLIO_HOME:-}" ] || exit 0
case ${SHELL:-} in
  */zsh) profile=${ZDOTDIR:-$HOME}/.zshrc ;;
  */bash) [ "$(uname -s)" = Darwin ] && profile=$HOME/.bash_profile || profile=$HOME/.bashrc ;;
  *) echo "add $home to your PATH to use it" && exit ;;
esac
# shellcheck disable=SC2016 # The profile expands them.
line='export PATH="$HOME/.local/bin:$PATH"'
grep -qsxF "$line" "$profile" || printf '\n%s\n' "$line" >>"$profile"
echo "added that folder to your PATH in $profile: open a new terminal to use it"
