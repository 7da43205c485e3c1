// Tiled maps. Tiled 1.8 itself saved the maps and tilesets in tiled/.
#include "gambol/outline.hpp"
#include "gambol/recording.hpp"
#include "levels/played.hpp"
#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

using std::to_string;
using testing::ElementsAre;
using testing::HasSubstr;

const std::filesystem::path samples = GAMBOL_SOURCE_DIR "/tests/levels/tiled";

std::optional<Hit> drop(const Played& played, double x, double y, Layers layers = level_layer) {
    return *played.world.cast({{x, y, 0}, {x, y - 100, 0}, 0, layers});
}

/// `base` is the height of the map's bottom.
void expect_hill(const Played& played, double base) {
    EXPECT_THAT(drop(played, 0.5, base + 9)->point, is_near({0.5, base + 1, 0}, 1e-5));
    EXPECT_THAT(drop(played, 1.5, base + 9)->point, is_near({1.5, base + 1, 0}, 1e-5));
    for (const double x : {2.5, 3.0, 4.0, 5.5}) {
        EXPECT_NEAR(drop(played, x, base + 9)->point.y, base + x / 2, 1e-5);
        EXPECT_THAT(drop(played, x, base + 9)->normal, is_near(normalized(Vec3{-1, 2, 0}), 1e-6));
    }
    EXPECT_THAT(drop(played, 7, base + 9)->normal, is_near(normalized(Vec3{1, 2, 0}), 1e-6));
    EXPECT_TRUE(drop(played, 9.5, base + 9)->label.one_way);
    EXPECT_EQ(drop(played, 9.5, base + 4)->label.surface, Surface::slippery);
    EXPECT_NEAR(drop(played, 4, base + 9, first_path_layer)->point.y, base + 5.25, 1e-5);
    EXPECT_NEAR(drop(played, 1.4, base + 9, second_path_layer)->point.y, base + 5.5, 1e-5);
    EXPECT_FALSE(drop(played, 0.4, base + 9, second_path_layer));

    const Level& level = played.level;
    EXPECT_EQ(level.spawn, (Vec3{0.5, base + 1, 0}));
    EXPECT_EQ(level.facing, 90);
    ASSERT_EQ(level.objects.size(), 2);
    EXPECT_EQ(level.objects[0].position, (Vec3{9.5, base + 2, 0}));
    const LevelObject& prize = level.objects.at(*played.node("prize").object);
    EXPECT_EQ(prize.type, "coin");
    EXPECT_EQ(prize.value, 5);
    EXPECT_EQ(prize.position, (Vec3{11.5, base + 2, 0}));
    EXPECT_EQ(played.node("sign").extras.at("page"), "3");
    EXPECT_THAT(level.doubts, testing::IsEmpty());
}

TEST(TiledSamples, AreOneLevelHoweverTheyAreSaved) {
    for (const std::string name :
         {"csv.tmx", "zstd.tmx", "plain.tmj", "gzip.tmj", "infinite.tmx", "infinite.tmj"}) {
        SCOPED_TRACE(name);
        const Result<Level> level = load_level(samples / name);
        ASSERT_ACCEPTED(level);
        expect_hill(Played(*level), name.starts_with("infinite") ? -6 : 0);
    }
}

std::string property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

std::string tileset(const std::string& inside = "",
                    const std::string& sizes = "tilewidth='25' tileheight='25'") {
    return "<tileset firstgid='1' " + sizes + ">" + inside + "</tileset>";
}

std::string tile(std::size_t id, const std::string& points) {
    return "<tile id='" + to_string(id) + "'><objectgroup><object><polygon points='" + points +
           "'/></object></objectgroup></tile>";
}

std::string layer(const std::string& cells, int width = 1, int height = 1, const std::string& inside = "") {
    return "<layer name='ground' width='" + to_string(width) + "' height='" + to_string(height) + "'>" +
           inside + "<data encoding='csv'>" + cells + "</data></layer>";
}

std::string objects(const std::string& inside) {
    return "<objectgroup name='things'>" + inside + "</objectgroup>";
}

class TiledMaps : public WithFiles {
protected:
    /// Its cells are a metre wide, and its top is at y = 1.
    static std::string map(const std::string& inside) {
        return "<map orientation='orthogonal' width='1' height='1' tilewidth='25' tileheight='25'>" + inside +
               "</map>";
    }
    Result<Level> load(const std::string& inside) const { return load_level(write("map.tmx", map(inside))); }
    void expect_bounds(const std::string& inside, Vec2 low, Vec2 high) const {
        const Box bounds = load(inside)->bodies.at(0).mesh.bounds();
        EXPECT_THAT(bounds.low, is_near({low.x, low.y, -1}, 1e-5)) << inside;
        EXPECT_THAT(bounds.high, is_near({high.x, high.y, 1}, 1e-5)) << inside;
    }
};

TEST_F(TiledMaps, TilesAreBlocksUntilOneHasAShape) {
    EXPECT_EQ(load(tileset() + layer("1,2,1,2", 2, 2))->bodies.at(0).mesh.triangle_count(), 12);
    const std::string shaped = tile(0, "0,0 25,0 25,25");
    expect_bounds(tileset(shaped) + layer("1,2", 2), {0, 0}, {1, 1});
    expect_bounds(tileset(shaped) + layer("1,2", 2, 1, property("collision", "true")), {0, 0}, {2, 1});
    expect_bounds(tileset(shaped + "<tile id='1'>" + property("One Way", "1") + "</tile>") + layer("1,2", 2),
                  {0, 0}, {2, 1});
    const std::string far = replaced(layer("0,1", 2), "<layer", "<layer parallaxx='0.5'");
    expect_bounds(tileset() + layer("1") + layer("0,1", 2, 1, property("decoration", "true")) + far, {0, 0},
                  {1, 1});
    EXPECT_THAT(load(tileset() + layer("0"))->doubts, ElementsAre(HasSubstr("nothing to stand on")));
}

TEST_F(TiledMaps, TilesAreFlippedAndPlacedAsTiledDrawsThem) {
    // A tile of 1 m by 2 m, whose shape is 0.2 m by 0.4 m in its top left corner, and is drawn 0.2 m to the
    // right.
    const std::string tall =
        tileset("<tileoffset x='5' y='0'/>" + tile(0, "0,0 5,0 0,10"), "tilewidth='25' tileheight='50'");
    const auto flipped = [&](std::uint32_t bits) { return tall + layer(to_string(bits << 29U | 1U)); };
    expect_bounds(flipped(0), {0.2, 1.6}, {0.4, 2});
    expect_bounds(flipped(4), {1, 1.6}, {1.2, 2});
    expect_bounds(flipped(2), {0.2, 0}, {0.4, 0.4});
    expect_bounds(flipped(1), {0.2, 0.8}, {0.6, 1});
    expect_bounds(flipped(5), {1.8, 0.8}, {2.2, 1});
    expect_bounds(replaced(flipped(0), "firstgid", "tilerendersize='grid' firstgid"), {0.2, 0.8}, {0.4, 1});
    expect_bounds(tall + objects("<object gid='1' x='0' y='25' width='50' height='50'/>"), {0.4, 1.6},
                  {0.8, 2});
    expect_bounds(tall + replaced(tileset(tile(0, "0,0 5,0 0,5")), "'1'", "'9'") + layer("9"), {0, 0.8},
                  {0.2, 1});
}

TEST_F(TiledMaps, AOneWayTileStopsOnlyWhatFallsOnItsTop) {
    // The tile is 2 m above the floor, and 1 m thick.
    const std::string shelf = tileset("<tile id='1'>" + property("one_way", "true") + "</tile>");
    Played played(*load(shelf + layer("2,0,0,1", 1, 4)));
    for (const auto& [start, end] : {std::pair{1.5, 1.0}, {0.5, -2.0}}) {
        const Character hero =
            *played.world.add_character({.moveset = *preset("plain"), .position = {0.5, start, 0}});
        played.run(2);
        EXPECT_NEAR(played.world.motion(hero)->position.y, end, 1e-4);
    }
}

TEST_F(TiledMaps, PlainShapesAreSolid) {
    expect_bounds(objects("<object x='25' y='0' width='50' height='25' rotation='90'/>"), {0, -1}, {1, 1});
    const std::string ellipse = objects("<object x='0' y='0' width='100' height='50'><ellipse/></object>");
    expect_bounds(ellipse, {0, -1}, {4, 1});
    EXPECT_NEAR(drop(Played(*load(ellipse)), 1, 5)->point.y, std::sqrt(0.75), 0.004);
    EXPECT_NEAR(drop(Played(*load(replaced(ellipse, "ellipse", "capsule"))), 1, 5)->point.y, 1, 1e-5);
    EXPECT_FALSE(drop(Played(*load(objects("<object><polyline points='0,0 50,5'/></object>"))), 1, 5)->back);

    const Level level = *load(objects("<object name='gate' class='Cutscene' width='25' height='25'/>"));
    EXPECT_EQ(level.bodies.at(0).mesh.triangle_count(), 0);
    EXPECT_THAT(level.doubts.at(0), HasSubstr("its class 'Cutscene' is no type of object"));
    EXPECT_EQ((*find_node(level, "gate"))->extras.at("class"), "\"Cutscene\"");
    EXPECT_THAT((*find_node(level, "gate"))->bounds->high, is_near({1, 1, 1}));
}

TEST_F(TiledMaps, ObjectsTakeTheKeysOfALevelFile) {
    const std::string volume = std::ranges::find_if(built_in_object_types(), &ObjectType::is_volume)->name;
    const Level level =
        *load(objects("<object type='" + volume + "' x='25' y='0' width='50' height='25' rotation='90'/>" +
                      "<object type='warp' name='twin'>" + property("target", "exit") + "</object>" +
                      "<object class='Coin' name='twin'>" + property("gambol_travel", "2, 0, 0") +
                      "</object>" + "<object name='exit' x='100' y='25'><point/></object>"));
    ASSERT_EQ(level.objects.size(), 3);
    EXPECT_THAT(*level.objects[0].box, is_near({2, 1, 2}));
    EXPECT_THAT(level.objects[0].position, is_near({0.5, 0, 0}));
    EXPECT_THAT(rotate(level.objects[0].rotation, unit_y), is_near(unit_x));
    EXPECT_THAT(*level.objects[1].target, is_near({4, 0, 0}));
    EXPECT_EQ(level.bodies.at(*level.objects[2].carrier_index).platform.travel, (Vec3{2, 0, 0}));
}

TEST_F(TiledMaps, ALevelFilePlacesOneAndARecordingKeepsItsFiles) {
    for (const std::string name : {"csv.tmx", "tiles.tsx", "prize.tx"})
        std::filesystem::copy(samples / name, write("maps/" + name, ""),
                              std::filesystem::copy_options::overwrite_existing);
    const auto path =
        write("level.toml", "format = 1\n[[body]]\nmesh = 'maps/csv.tmx'\nposition = [0, 10, 0]");
    const Recording recording{
        .level = *load_level(path), .moveset = *preset("plain"), .script = {}, .changes = {}};
    EXPECT_EQ(recording.level.sources.size(), 4);
    const auto saved = write("saved.gambol", *recording_text(recording));
    std::filesystem::remove_all(path.parent_path() / "maps");
    expect_hill(Played(load_recording(saved)->level), 10);

    write("small.tmx", map(tileset() + layer("1") + objects("<object type='coin' x='25' y='0'/>")));
    const Level level =
        *load_level(write("level.toml", "format = 1\n[[body]]\nmesh = 'small.tmx'\nscale = 3"));
    EXPECT_EQ(level.bodies.at(0).mesh.bounds().high, (Vec3{3, 3, 3}));
    EXPECT_THAT(level.objects.at(0).position, is_near({3, 3, 0}));
}

TEST_F(TiledMaps, AreRefusedByPlaceAndCause) {
    const std::string block = tileset() + layer("1");
    const auto encoded = [&](const std::string& how) {
        return load(replaced(block, "encoding='csv'>1", how));
    };
    ASSERT_ACCEPTED(encoded("encoding='base64'>\n AQAAAA==\n"));
    ASSERT_ACCEPTED(encoded("><tile gid='1'/>"));
    EXPECT_REFUSED(encoded("encoding='base64' compression='zlib'>AQAAAA=="),
                   "layer 'ground': the zlib data is damaged");
    EXPECT_REFUSED(encoded("encoding='base64' compression='lz4'>AQAAAA=="), "unknown compression 'lz4'");
    EXPECT_REFUSED(load(tileset() + layer("1,1")), "holds 2 cells, but width times height is 1");
    EXPECT_REFUSED(load(tileset() + layer("1,x", 2)), "cell 2 of the data");
    EXPECT_REFUSED(load(tileset() + layer("1", 100'000, 100'000)), "too many cells");
    EXPECT_REFUSED(load(layer("1")), "tile 1 is in none of the tilesets");
    EXPECT_REFUSED(load("<tileset firstgid='1' source='gone.tsx'/>"), "gone.tsx: cannot open it");
    EXPECT_REFUSED(load("<tileset firstgid='1' source='map.tmx'/>"), "this is not a Tiled tileset");
    EXPECT_REFUSED(load(property("gambol_pixel_sise", "1") + block), "did you mean pixel_size");
    EXPECT_REFUSED(load(tileset("<tile id='3'>" + property("gambol_path", "3") + "</tile>")),
                   "tile 3: gambol_path must be");
    EXPECT_REFUSED(load(objects("<object id='7' type='coin'>" + property("gambol_valeu", "1") + "</object>")),
                   "object 7: 'gambol_valeu'");
    EXPECT_REFUSED(load(objects("<object type='spawn'/><object type='spawn'/>")),
                   "another object is the spawn");
    EXPECT_REFUSED(load(objects("<object x='1,5'/>")), "x must be a number");
    EXPECT_REFUSED(load("\n<layer>"), "not valid XML: line 2");
    EXPECT_REFUSED(load_level(write("a.tmx", replaced(map(block), "orthogonal", "isometric"))),
                   "orientation is 'isometric'");
    EXPECT_REFUSED(
        load_level(write("a.tmj",
                         R"({"layers": [3], "orientation": "orthogonal", "tilewidth": 1, "tileheight": 1})")),
        "expected a JSON object");
    std::string opened, closed;
    for (int depth = 0; depth < 1000; ++depth) {
        opened += "<group>";
        closed += "</group>";
    }
    EXPECT_REFUSED(load(opened + closed), "groups may nest only 64 deep");
}

/// Hills of tiles a metre wide, whose heights at the seams are in fifths of a metre.
struct Terrain {
    static constexpr int width = 80, height = 6, fifths = 5;

    explicit Terrain(Dice& dice) {
        for (int rise = 0; std::ssize(heights) <= width;) {
            const int here = heights.back(), row = here / fifths;
            if (dice.below(3) == 0) rise = static_cast<int>(dice.below(5)) - 2;
            // A slope must stay in one row of tiles for each column.
            const int floor = (rise < 0 && here % fifths == 0 ? row - 1 : row) * fifths;
            heights.push_back(
                std::clamp(std::clamp(here + rise, floor, floor + fifths), 1, height * fifths - 1));
        }
    }

    /// Tiles only rise to the right, and are flipped to fall.
    std::uint32_t cell(std::size_t column, int row) const {
        const int left = std::clamp(heights[column] - row * fifths, 0, fifths);
        const int right = std::clamp(heights[column + 1] - row * fifths, 0, fifths);
        if (left + right == 0) return 0;
        return static_cast<std::uint32_t>(1 + std::min(left, right) * (fifths + 1) + std::max(left, right)) |
               (left > right ? 1U << 31U : 0);
    }

    std::string text() const {
        std::string tiles, cells;
        for (std::size_t id = 0; id < 36; ++id)
            tiles += tile(
                id, "0,25 25,25 25," + to_string(25 - 5 * (id % 6)) + " 0," + to_string(25 - 5 * (id / 6)));
        for (int row = height - 1; row >= 0; --row) {
            for (std::size_t column = 0; column < width; ++column)
                cells += to_string(cell(column, row)) + ',';
        }
        return tileset(tiles) + layer(cells, width, height);
    }

    int rise(double x) const {
        return heights.at(static_cast<std::size_t>(x) + 1) - heights.at(static_cast<std::size_t>(x));
    }
    double y(double x) const {
        return (heights.at(static_cast<std::size_t>(x)) + rise(x) * (x - std::floor(x))) / fifths + 1 -
               height;
    }
    Vec3 normal(double x) const { return normalized(Vec3{-1.0 * rise(x), fifths, 0}); }

    std::vector<int> heights{12};
};

void expect_no_seams(const Played& played, const Terrain& terrain, Dice& dice) {
    for (int seam = 1; seam < Terrain::width; ++seam) {
        const double x = seam + dice.between(0.01, 0.99);
        ASSERT_THAT(drop(played, x, 9)->normal, is_near(terrain.normal(x), 1e-5)) << x;
        ASSERT_NEAR(drop(played, x, 9)->point.y, terrain.y(x), 1e-5) << x;
        if (terrain.rise(seam - 1) != terrain.rise(seam)) continue;
        for (const double near : {seam - 0.5, seam - 1e-6, seam + 0.0, seam + 1e-6})
            ASSERT_THAT(drop(played, near, 9)->normal, is_near(drop(played, x, 9)->normal, 1e-12)) << near;
        // Just under the ground, a ray along it meets no wall.
        const Vec3 from{seam - 0.5, terrain.y(seam - 0.5) - 0.01, 0}, to{x, terrain.y(x) - 0.01, 0};
        ASSERT_FALSE(played.blocks(from, to)) << seam;
    }
}

void expect_smooth_walk(Played& played, const Terrain& terrain) {
    const Character hero = *played.world.add_character(
        {.moveset = *preset("plain"), .position = {1, terrain.y(1), 0}, .facing = 90});
    played.world.set_input(hero, {.move = {1, 0}});
    for (double x = 1; x < Terrain::width - 2;) {
        played.world.step();
        const Report report = *played.world.report(hero);
        ASSERT_GT(report.position.x, std::exchange(x, report.position.x));
        ASSERT_TRUE(report.grounded) << x;
        ASSERT_THAT(report.position, is_near({x, terrain.y(x), 0}, 1e-3));
        if (terrain.rise(x - 0.01) != terrain.rise(x + 0.01)) continue;
        ASSERT_THAT(report.ground.normal, is_near(terrain.normal(x), 1e-4)) << x;
    }
}

TEST_F(TiledMaps, SeamsNeverChangeTheGroundAngle) {
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        const Terrain terrain(dice);
        Played played(*load(terrain.text()));
        expect_no_seams(played, terrain, dice);
        expect_smooth_walk(played, terrain);
        EXPECT_EQ(find_spawn(played.level, *preset("plain"))->z, 0);
    }
}

}  // namespace
}  // namespace gambol
