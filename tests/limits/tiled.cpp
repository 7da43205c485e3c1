// The limits of Tiled maps.
#include "capped.hpp"

namespace gambol {
namespace {

class TiledLimits : public Capped {
protected:
    /// `tile` is what is inside its one tile's element, from the attributes on.
    Result<Level> map(const std::string& layers, const std::string& tile = ">") const {
        return load("a.tmx", fmt::format("<map orientation='orthogonal' tilewidth='16' tileheight='16'>"
                                         "<tileset firstgid='1' tilewidth='16' tileheight='16'>"
                                         "<tile id='0' {}</tile></tileset>{}</map>",
                                         tile, layers));
    }
};

std::string row_of(std::size_t tiles) {
    return fmt::format("<layer width='{}' height='1'><data>{}</data></layer>", tiles, repeated(tiles, "1,"));
}

TEST_F(TiledLimits, Groups) {
    const auto nested = [](std::size_t depth) {
        return repeated(depth, "<group>") + row_of(1) + repeated(depth, "</group>");
    };
    EXPECT_EQ(map(nested(64))->bodies.at(0).mesh.triangle_count(), 12U);
    EXPECT_REFUSED(map(nested(65)), "only 64 deep");
    EXPECT_REFUSED(map(nested(100'000)), "only 64 deep");
}

TEST_F(TiledLimits, CellsAreCountedBeforeTheyAreUnpacked) {
    const auto packed = [](std::size_t cells) {
        return fmt::format(
            "<layer width='{}' height='1'><data encoding='base64' compression='zlib'>AAAA</data></layer>",
            cells);
    };
    EXPECT_REFUSED(map(packed(50'000'000)), "does not hold 50000000 cells");
    EXPECT_REFUSED(map(row_of(1) + packed(50'000'000)), "limit is 50000000");
}

TEST_F(TiledLimits, Corners) {
    // Each has 516.
    const std::string ellipse = "<object width='90000' height='90000'><ellipse/></object>";
    const auto shapes = [&](std::size_t count) {
        return "><objectgroup>" + repeated(count, ellipse) + "</objectgroup>";
    };
    EXPECT_REFUSED(map(row_of(19'380), shapes(1)), "limit is 10000000");
    EXPECT_REFUSED(map("", shapes(200'000)), "limit is 10000000");
}

TEST_F(TiledLimits, AMapCountsOnceForEachScale) {
    ASSERT_ACCEPTED(map(row_of(19'379),
                        "><objectgroup><object width='90000' height='90000'><ellipse/><properties>"
                        "<property name='collision' value='false'/></properties></object></objectgroup>"));
    ASSERT_ACCEPTED(level(repeated(5, "[[body]]\nmesh = 'a.tmx'\nscale = #\n")));
    EXPECT_REFUSED(level(repeated(6, "[[body]]\nmesh = 'a.tmx'\nscale = #\n")), "limit is 4096 MB");
}

TEST_F(TiledLimits, Objects) { EXPECT_REFUSED(map(row_of(200'001), "type='coin'>"), "limit is 200000"); }

TEST_F(TiledLimits, WhatObjectsCopyFromATileCounts) {
    const std::string tile =
        fmt::format("type='coin'><properties><property name='gambol_note' value='{}'/></properties>",
                    std::string(megabyte, 'x'));
    EXPECT_REFUSED(map(row_of(100'000), tile), "limit is 2000000");
}

TEST_F(TiledLimits, WhatObjectsCopyFromATemplateCounts) {
    files.write("a.tx", fmt::format("<template><object x='{}1'/></template>", std::string(megabyte, ' ')));
    EXPECT_REFUSED(map("<objectgroup>" + repeated(100'000, "<object template='a.tx'/>") + "</objectgroup>"),
                   "limit is 2000000");
}

TEST_F(TiledLimits, ALongClassCostsItsCellsNothing) {
    const std::string tile = fmt::format("type='{}'>", std::string(8 * megabyte, 'x'));
    EXPECT_EQ(map(row_of(50'000), tile)->bodies.at(0).mesh.triangle_count(), 12U);
}

}  // namespace
}  // namespace gambol
