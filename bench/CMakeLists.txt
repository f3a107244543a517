add_subdirectory(motion)
add_subdirectory(load)
add_subdirectory(route)
