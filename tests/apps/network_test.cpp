// Where `ledge play --phone` serves. It opens no socket: tests/web tries the server.
#ifdef LEDGE_PHONE
#include "../../apps/ledge/phone/network.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

TEST(PhoneAddress, IsOnARealLocalNetworkOrThereIsNone) {
    std::vector<app::NetworkAddress> all{
        {"eth0", "203.0.113.5"}, {"docker0", "172.17.0.1"}, {"eth1", "172.32.0.1"}};
    EXPECT_THAT(app::home_host(all).error().text(), testing::HasSubstr("--address"));
    for (const char* host : {"10.0.0.7", "172.31.0.2", "192.168.1.20"}) {
        all.push_back({"wlan0", host});
        EXPECT_EQ(*app::home_host(all), host);
        EXPECT_THAT(app::who_can_see(host), testing::HasSubstr("local network"));
        all.pop_back();
    }
    EXPECT_THAT(app::who_can_see("203.0.113.5"), testing::HasSubstr("internet"));
}

TEST(PhoneAddress, IsReadWithOrWithoutAPort) {
    EXPECT_EQ(app::read_endpoint(":8000")->port, 8000);
    EXPECT_EQ(app::read_endpoint("127.0.0.1:80")->host, "127.0.0.1");
    for (const char* wrong : {"0.0.0.0", "8000", "phone.example", ":", ":70000", ":1.5", "::1"})
        EXPECT_FALSE(app::read_endpoint(wrong)) << wrong;
}

} // namespace
} // namespace ledge::test
#endif
