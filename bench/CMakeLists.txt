add_subdirectory(motion)
add_subdirectory(growth)
add_subdirectory(load)
add_subdirectory(route)
