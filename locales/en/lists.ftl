### Lists: "a, b and c" is list-more(a, list-and(b, c)).

list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $first }, { $rest }

two-sentences = { $first } { $next }
# Text that is not translated.
verbatim = { $text }
