chalkade_add_tests(audio_tests audio files)
add_dependencies(audio_tests scores)
