marquee_layer(base m)
target_include_directories(marquee_base PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
# A fused multiply-add rounds once where two operations round twice, which would split the hashes.
target_compile_options(marquee_base PUBLIC -ffp-contract=off)
