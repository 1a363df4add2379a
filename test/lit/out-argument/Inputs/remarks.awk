# Prints each remark of a YAML file as "Name: message".
/^Name:/ { line = $2 ": " }
/^  - / {
  sub(/^  - [A-Za-z]*: */, "")
  gsub(/^'|'$/, "")
  gsub(/''/, "'")
  line = line $0
}
/^\.\.\.$/ { print line }
