// Stands in for phone.cpp in a build without the libraries that it needs.
#include "phone.hpp"

namespace ledge::app {

Exit serve_to_phone(const MapFlags& /*flags*/, const std::string& /*address*/) {
    return fail({.message = "this ledge was built without cpp-httplib and qrcodegen, so it cannot "
                            "serve a page; `ledge export` writes one"});
}

} // namespace ledge::app
