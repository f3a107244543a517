ledge_example(keys_and_doors ledge::core docs/search.md
              "With the crate free: beatable. In the corner: no route")
