# Turns a tutorial into a shell script that does what its reader does. The tests run it, and so
# does the script that makes its pictures.
#
# A block of `sh` is run, but for `serve`, which never ends. A file is saved where a comment names
# it: on a TOML block's first line, or in `<!-- -->` above a block or a spreadsheet's table.

function save(path) { print "cat >'" path "' <<'END'"; saving = 1 }
function finish() { if (saving) print "END"; saving = 0; named = "" }

/^```/ && fence { fence = ""; finish(); next }
/^```/ { fence = substr($0, 4); line = 0; if (named) save(named); next }
fence {
  if (++line == 1 && fence == "toml" && /^# .*\.toml$/) save($2)
  if (saving || fence == "sh" && !/^puzzlefolio serve/) print
  next
}

/^<!-- .* -->$/ { named = $2; next }
named && /^\|-/ { next }
named && /^\|/ {
  if (!saving) save(named)
  gsub(/^\| | \|$/, "")
  gsub(/ \| /, ",")
  print
  next
}
{ finish() }
