// The one door to the private parts of the public classes.
#pragma once

namespace ledge::detail {

struct Access {
    template <class Owner>
    static auto& data(Owner& owner) {
        return owner.data_;
    }

    template <class Owned>
    static auto& owner(Owned& owned) {
        return owned.owner_;
    }

    template <class Owner>
    static const auto& state(const Owner& owner) {
        return *owner.state_;
    }

    template <class Owner>
    static auto& writable_state(Owner& owner) {
        return *owner.state_;
    }

    template <class Owner, class Data>
    static Owner make(Data data) {
        return Owner(static_cast<Data&&>(data));
    }
};

} // namespace ledge::detail
