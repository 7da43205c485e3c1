# Turns lines of `case=... level=... key=value...` into a Markdown table of each figure's least value.

{
    for (i = 1; i <= NF; i++) {
        split($i, pair, "=")
        if (pair[1] == "case") name = pair[2]
        else if (pair[1] == "level") level = pair[2]
        else if (!((name, level, pair[1]) in least) || pair[2] + 0 < least[name, level, pair[1]])
            least[name, level, pair[1]] = pair[2] + 0
    }
    if (name ~ /course/) next
    if (!(level in seen)) levels[++count] = level
    seen[level] = 1
}

# A row of ratios: how many times the figure `slow` is the figure `fast`.
function ratios(title, slow_case, slow, fast_case, fast,    i, a, b, row, logs, doubt) {
    for (i = 1; i <= count; i++) {
        a = least[slow_case, levels[i], slow]
        b = least[fast_case, levels[i], fast]
        # These presets run faster than Jolt's character by design, and so meet more of the level.
        doubt = fast_case !~ /modern|odyssey|galaxy|sm64|momentum/ && (fast_case, levels[i], "counts") in least && !least[fast_case, levels[i], "counts"] ? " (!)" : ""
        doubts = doubts doubt
        row = row sprintf(" **%.*f×**%s %s / %s |", a / b < 10 ? 2 : 1, a / b, doubt, rounded(a), rounded(b))
        logs += log(a / b)
    }
    printf "| %s |%s **%.2f×** |\n", title, row, exp(logs / count)
}

function rounded(value) { return sprintf(value < 20 ? "%.1f" : "%.0f", value) }

function against_jolt(title, name, key) { ratios(title, name, "jolt_" key, name, key) }

# A row of Jolt's figure and gambol's, each divided by the figure `per`, if one is named.
function sizes(title, key, per,    i, row, divisor) {
    for (i = 1; i <= count; i++) {
        divisor = per == "" ? 1 : least["many", levels[i], per]
        row = row sprintf(" %s / %s |", rounded(least["many", levels[i], "jolt_" key] / divisor),
                          rounded(least["many", levels[i], key] / divisor))
    }
    printf "| %s |%s |\n", title, row
}

function among_coins(preset,    name, alone, among) {
    name = preset "_coins"
    alone = least[name, "terrain", "ns"]
    among = least[name, "terrain", "objects_ns"]
    printf "- `%s` among 100,000 coins on terrain: %.0f ns against %.0f, **%.2f×** as long.\n", preset, among, alone, among / alone
}

END {
    if (count == 0) exit 1
    for (i = 1; i <= count; i++) {
        heads = heads " " levels[i] " |"
        rules = rules "---|"
        allocations = allocations " " least["many", levels[i], "allocations"] " |"
    }
    print "| Jolt / gambol |" heads " Geometric mean |"
    print "|---|" rules "---|"
    against_jolt("`plain` in `many`, ns", "many", "ns")
    against_jolt("`plain` in `solo`, ns", "solo", "ns")
    against_jolt("`plain` in `crowd`, ns", "crowd", "ns")
    against_jolt("`modern` in `many`, ns", "modern", "ns")
    against_jolt("`odyssey` in `many`, ns", "odyssey", "ns")
    against_jolt("`galaxy` in `many`, ns", "galaxy", "ns")
    against_jolt("`sm64` in `many`, ns", "sm64", "ns")
    against_jolt("`momentum` in `many`, ns", "momentum", "ns")
    ratios("`plain` through the Jolt adapter, ns", "through_jolt", "jolt_ns", "through_jolt", "hosted_ns")
    ratios("`plain` through C / through C++, ns", "through_c", "c_ns", "through_c", "ns")
    ratios("A camera, against Jolt's character, ns", "many", "jolt_ns", "many", "camera_ns")
    against_jolt("99th-percentile tick, ns", "many", "p99_ns")
    against_jolt("Slowest tick, ns", "many", "max_ns")
    against_jolt("Building the level, ms", "many", "build_ms")
    against_jolt("Saving and restoring a character, ns", "many", "save_restore_ns")
    sizes("Bytes a triangle", "level_bytes", "triangles")
    sizes("Bytes a character", "character_bytes")
    sizes("Bytes a snapshot", "snapshot_bytes")
    print "| gambol's allocations in steady ticks |" allocations " |"
    ratios("10,000 characters on 1 thread / on 2, wall ns", "one_thread", "wall_ns", "two_threads", "wall_ns")
    print ""
    among_coins("sm64")
    among_coins("modern")
    printf "- On their own courses, `sonic3` takes %.0f ns and `momentum` %.0f.\n",
           least["side_on_course", "loops", "ns"], least["momentum_course", "speedway", "ns"]
    if (doubts != "") print "\n(!) The characters did not do the same as Jolt's, so the times do not compare."
}
