//! What an earlier run wrote into a JSON object. It may not hold for this run's board, goal or moves.

use slidebase_read::JsonMember;

/// These keys are ours wherever they stand.
const RESULTS: [&str; 15] = [
    "distance",
    "lower_bound",
    "upper_bound",
    "unfinished",
    "optimal",
    "solvable",
    "misplaced",
    "manhattan",
    "linear_conflicts",
    "verdict",
    "lost_ground",
    "remaining_at_least",
    "largest_frontier",
    "must_expand",
    "may_expand",
];
/// These are common words, and are ours only in an object that has the keys before them.
const COMPANIONS: [(&[&str], &[&str]); 8] = [
    (&["distance"], &["count"]),
    (&["lower_bound"], &["length"]),
    (&["verdict"], &["length", "best", "extra", "position", "remaining", "column"]),
    (&["distance", "tile"], &["move", "tile", "line"]),
    (
        &["largest_frontier"],
        &[
            "algorithm",
            "heuristic",
            "weight",
            "length",
            "expanded",
            "generated",
            "seconds",
            "trace",
        ],
    ),
    (&["distance", "nodes", "seconds"], &["nodes", "seconds"]),
    (&["unfinished", "nodes", "seconds"], &["nodes", "seconds"]),
    (&["error", "line"], &["error", "line"]),
];

/// The members that are the user's own.
pub fn fresh_members(members: &[JsonMember]) -> impl Iterator<Item = &JsonMember> {
    let has = move |key: &&str| members.iter().any(|member| member.key == *key);
    let companions = COMPANIONS.map(|(signs, keys)| if signs.iter().all(has) { keys } else { &[] });
    members.iter().filter(move |member| {
        let key = member.key.as_str();
        !RESULTS.contains(&key) && !companions.iter().any(|keys| keys.contains(&key))
    })
}
