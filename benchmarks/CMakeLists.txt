find_package(benchmark REQUIRED)
add_executable(benchmarks core_benchmarks.cpp window_benchmarks.cpp)
target_link_libraries(benchmarks PRIVATE test_support crokinole_cli benchmark::benchmark_main)
