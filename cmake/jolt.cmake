# Finds Jolt, for the benchmark and the adapter's tests. The adapter itself needs only the user's own.
find_package(Jolt CONFIG REQUIRED)

# Jolt's definitions must match those that it was built with, but its package picks them by our build type.
get_target_property(jolt_types Jolt::Jolt IMPORTED_CONFIGURATIONS)
get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
if(jolt_types STREQUAL "DISTRIBUTION")
    string(REGEX REPLACE "\\$<CONFIG:[^>]*Distribution[^>]*>" "1" definitions "${definitions}")
    string(REGEX REPLACE "\\$<CONFIG:[^>]*>" "0" definitions "${definitions}")
    set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")
endif()
# It has no run-time types, so nothing that derives from its classes may.
set_property(TARGET Jolt::Jolt APPEND PROPERTY INTERFACE_COMPILE_OPTIONS -fno-rtti)
