"""The codes that a warning can have, which are those that `allow` may name. Some of them can be errors too."""

WARNINGS = frozenset(
    """
    bad-cell bad-encoding broken-link cannot-edit cell-formatting curly-quotes cut-value faint-text flattened-text
    hidden-icon hidden-row hidden-text identical-translation kept-value literal-text lost-reference lost-sign
    low-resolution matched-by-position misplaced-key missing-file missing-font-feature missing-font-style missing-key
    missing-translation no-bleed no-room nothing-to-print orphaned-translation outdated-output outdated-translation
    overlapping-text plural-form repeated-value restricted-font safe-zone shared-font skipped-rows split-value
    struck-cell svg-detail svg-font target-size text-as-condition total-row translated-condition twin-fonts two-sheets
    typed-break unknown-key unknown-symbol unpaired-star unrecorded-translation unscannable unsupported-html
    unused-column unused-file wrong-shape
    """.split()  # noqa: SIM905
)
