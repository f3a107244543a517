ledge_example(keys_and_doors ledge::core docs/search.md
              "With the crate free: beatable. In the corner: no route")
ledge_example(chase ledge::core "" "Caught after 3 jumps")
