// Levels, mesh files and preset files, in a library that has gambol::io.
#include <fmt/format.h>

#include "gambol/in_memory.hpp"
#include "gambol/preset_file.hpp"
#include "worlds.hpp"

namespace gambol::c {

template <>
inline constexpr Kind kind_of<Level> = Kind::level;

namespace {

std::filesystem::path path_of(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::vector<Module> take_modules(Call& call, const gambol_module* modules, std::uint32_t count) {
    std::vector<Module> own;
    for (const gambol_module module : call.array("modules", modules, count))
        own.push_back(copy_of<Module>(call, module));
    return own;
}

gambol_result read_level(const Entry& entry, gambol_world world, gambol_level level,
                         Work<Call&, const Level&> work) {
    return in_space_of(entry, world, [&](Call& call) {
        if (const Hold hold(call, level, Kind::level, Access::read); hold) work(call, hold.as<Level>());
    });
}

Box bounds_of(const Level& level) {
    std::optional<Box> all;
    const auto take_in = [&](const LevelBody& body, Vec3 corner) {
        const Vec3 at = to_world({body.position, body.rotation}, corner);
        const auto [low, high] = all.value_or(Box{at, at});
        all = {{std::min(low.x, at.x), std::min(low.y, at.y), std::min(low.z, at.z)},
               {std::max(high.x, at.x), std::max(high.y, at.y), std::max(high.z, at.z)}};
    };
    for (const LevelBody& body : level.bodies) {
        if (body.rotation == Quat{} && body.mesh.triangle_count() > 0) {
            take_in(body, body.mesh.bounds().low);
            take_in(body, body.mesh.bounds().high);
            continue;
        }
        for (std::uint32_t face = 0; face < body.mesh.triangle_count(); ++face) {
            for (const Vec3 corner : body.mesh.triangle(face)) take_in(body, corner);
        }
    }
    return all.value_or(Box{});
}

/// Visits each array of the caller's, with its room, the level's own list, and the handles that go in it.
void visit_lists(const gambol_level_handles& arrays, const Level& level, const LevelHandles& added,
                 const auto& visit) {
    visit(arrays.bodies, arrays.body_count, level.bodies.size(), added.bodies);
    visit(arrays.fields, arrays.field_count, level.fields.size(), added.fields);
    visit(arrays.zones, arrays.zone_count, level.zones.size(), added.zones);
    visit(arrays.camera_volumes, arrays.camera_volume_count, level.camera_volumes.size(),
          added.camera_volumes);
    visit(arrays.objects, arrays.object_count, level.objects.size(), added.objects);
}

void add_level_to(Call& call, World& world, const Level& level, const gambol_level_handles& arrays) {
    std::uint32_t count = 0;
    visit_lists(arrays, level, {},
                [&](auto* items, std::uint32_t room, std::size_t needed, const auto& /*handles*/) {
                    call.has_room(items, room, &count, needed);
                });
    if (!call) return;
    const Result<LevelHandles> added = add_level(world, level);
    if (!call.accept(added)) return;
    visit_lists(arrays, level, *added,
                [&](auto* items, std::uint32_t room, std::size_t /*needed*/, const auto& handles) {
                    give_list(call, handles, items, room, &count);
                });
}

}  // namespace
}  // namespace gambol::c

using namespace gambol;
using namespace gambol::c;

bool gambol_has_io() { return true; }

gambol_result gambol_load_mesh(const char* path, gambol_mesh* mesh) {
    return run(GAMBOL_NEEDS(path, mesh), [&](Call& call) {
        const Result<MeshData> data = load_mesh(path_of(path));
        if (call.accept(data))
            give_new(call, Mesh::from_triangles(data->positions, data->indices, data->labels), mesh);
    });
}

gambol_result gambol_load_preset(const char* name_or_path, const gambol_module modules[], uint32_t count,
                                 gambol_moveset* moveset) {
    return run(GAMBOL_NEEDS(name_or_path, moveset), [&](Call& call) {
        const std::vector<Module> own = take_modules(call, modules, count);
        if (call) give_new(call, load_preset(path_of(name_or_path), own), moveset);
    });
}

gambol_result gambol_load_preset_text(const char* text, const gambol_module modules[], uint32_t count,
                                      gambol_moveset* moveset) {
    return run(GAMBOL_NEEDS(text, moveset), [&](Call& call) {
        const std::vector<Module> own = take_modules(call, modules, count);
        if (call) give_new(call, parse_preset(text, own), moveset);
    });
}

gambol_result gambol_moveset_text(gambol_moveset moveset, char text[], uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count), [&](Call& call) {
        call.give_text(preset_text(copy_of<Moveset>(call, moveset), {}, {}), text, capacity, count);
    });
}

gambol_result gambol_list_levels(const char* names[], uint32_t capacity, uint32_t* count) {
    return run(GAMBOL_NEEDS(count),
               [&](Call& call) { give_list(call, built_in_levels(), names, capacity, count); });
}

gambol_result gambol_load_level(const char* name_or_path, gambol_level* level) {
    return run(GAMBOL_NEEDS(name_or_path, level),
               [&](Call& call) { give_new(call, load_level(path_of(name_or_path)), level); });
}

gambol_result gambol_load_level_bytes(const uint8_t bytes[], uint32_t count, gambol_level* level) {
    return run(GAMBOL_NEEDS(bytes, level), [&](Call& call) {
        give_new(call, unpack_level({reinterpret_cast<const char*>(bytes), count}), level);
    });
}

gambol_result gambol_destroy_level(gambol_level level) { return destroy(GAMBOL_CALL, level, Kind::level); }

gambol_result gambol_level_bytes(gambol_level level, uint8_t bytes[], uint32_t capacity, uint32_t* count) {
    return read_level(GAMBOL_NEEDS(count), 0, level, [&](Call& call, const Level& native) {
        const Result<std::string> packed = pack_level(native);
        if (call.accept(packed)) call.give_bytes(std::as_bytes(std::span(*packed)), bytes, capacity, count);
    });
}

gambol_result gambol_level_get_info(gambol_world world, gambol_level level, gambol_level_info* info) {
    return read_level(GAMBOL_NEEDS(info), world, level, [&](Call& call, const Level& native) {
        write(info->preset, native.preset);
        write(info->bodies, native.bodies.size());
        write(info->fields, native.fields.size());
        write(info->zones, native.zones.size());
        write(info->camera_volumes, native.camera_volumes.size());
        write(info->objects, native.objects.size());
        write(info->ordinary_gravity, native.ordinary_gravity);
        give(call, info->bounds, bounds_of(native));
    });
}

gambol_result gambol_level_find_spawn(gambol_world world, gambol_level level, gambol_moveset moveset,
                                      gambol_vec3* position, double* facing) {
    return read_level(GAMBOL_NEEDS(position), world, level, [&](Call& call, const Level& native) {
        const Result<Vec3> spawn = find_spawn(native, copy_of<Moveset>(call, moveset));
        if (!call.accept(spawn)) return;
        write(*position, call.out().point(*spawn));
        give_if_wanted(call, facing, call.out().facing(native.facing));
    });
}

gambol_result gambol_level_find_node(gambol_world world, gambol_level level, const char* name,
                                     gambol_level_node* node) {
    return read_level(GAMBOL_NEEDS(name, node), world, level, [&](Call& call, const Level& native) {
        const Result<const LevelNode*> found = find_node(native, name);
        if (!call.accept(found)) return;
        const LevelNode& own = **found;
        const auto place = [](LevelIndex index) { return index ? static_cast<std::int32_t>(*index) : -1; };
        *node = {{},
                 place(own.body),
                 place(own.field),
                 place(own.zone),
                 place(own.camera_volume),
                 place(own.object)};
        give(call, node->pose, own.pose);
    });
}

gambol_result gambol_create_level_mesh(gambol_level level, uint32_t body, bool* visible, gambol_mesh* mesh) {
    return read_level(GAMBOL_NEEDS(mesh), 0, level, [&](Call& call, const Level& native) {
        if (body >= native.bodies.size()) {
            return call.fail(GAMBOL_INVALID, fmt::format("the body is {}; expected an index below {}", body,
                                                         native.bodies.size()));
        }
        give_if_wanted(call, visible, native.bodies[body].visible);
        give_new<Mesh>(call, native.bodies[body].mesh, mesh);
    });
}

gambol_result gambol_add_level(gambol_world world, gambol_level level, const gambol_level_handles* handles) {
    return change_world(GAMBOL_CALL, world, [&](Call& call, World& native) {
        if (const Hold hold(call, level, Kind::level, Access::read); hold)
            add_level_to(call, native, hold.as<Level>(),
                         handles != nullptr ? *handles : gambol_level_handles{});
    });
}
