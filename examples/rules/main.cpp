#include "room.hpp"

#include <iostream>

int main() {
    for (const auto scene :
         {swimming, stomping, block_from_below, growing, crate, key_and_door, patrol, rope})
        std::cout << scene() << '\n';
}
