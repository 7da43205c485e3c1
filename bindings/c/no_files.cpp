// The calls that read files, in a library that has no gambol::io.
#include "handles.hpp"

using namespace gambol::c;

namespace {

gambol_result refuse(const Entry& entry) {
    return run(entry, [](Call& call) {
        call.fail(GAMBOL_UNSUPPORTED, "this library reads no files; expected one built with -DGAMBOL_IO=ON");
    });
}

}  // namespace

bool gambol_has_io() { return false; }

gambol_result gambol_destroy_level(gambol_level level) { return destroy(GAMBOL_CALL, level, Kind::level); }

gambol_result gambol_load_mesh(const char* /*path*/, gambol_mesh* /*mesh*/) { return refuse(GAMBOL_CALL); }

gambol_result gambol_load_preset(const char* /*name_or_path*/, const gambol_module* /*modules*/,
                                 uint32_t /*count*/, gambol_moveset* /*moveset*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_load_preset_text(const char* /*text*/, const gambol_module* /*modules*/,
                                      uint32_t /*count*/, gambol_moveset* /*moveset*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_moveset_text(gambol_moveset /*moveset*/, char* /*text*/, uint32_t /*capacity*/,
                                  uint32_t* /*count*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_list_levels(const char** /*names*/, uint32_t /*capacity*/, uint32_t* /*count*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_load_level(const char* /*name_or_path*/, gambol_level* /*level*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_load_level_bytes(const uint8_t* /*bytes*/, uint32_t /*count*/, gambol_level* /*level*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_level_bytes(gambol_level /*level*/, uint8_t* /*bytes*/, uint32_t /*capacity*/,
                                 uint32_t* /*count*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_level_get_info(gambol_world /*world*/, gambol_level /*level*/,
                                    gambol_level_info* /*info*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_level_find_spawn(gambol_world /*world*/, gambol_level /*level*/,
                                      gambol_moveset /*moveset*/, gambol_vec3* /*position*/,
                                      double* /*facing*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_level_find_node(gambol_world /*world*/, gambol_level /*level*/, const char* /*name*/,
                                     gambol_level_node* /*node*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_create_level_mesh(gambol_level /*level*/, uint32_t /*body*/, bool* /*visible*/,
                                       gambol_mesh* /*mesh*/) {
    return refuse(GAMBOL_CALL);
}

gambol_result gambol_add_level(gambol_world /*world*/, gambol_level /*level*/,
                               const gambol_level_handles* /*handles*/) {
    return refuse(GAMBOL_CALL);
}
