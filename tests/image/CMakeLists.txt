ledge_test(image LINK ledge::ledge SOURCES aseprite_test.cpp image_test.cpp)
