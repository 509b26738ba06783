# What `cmake --install` puts under a prefix, and so what both packages hold. The C++ headers are
# internal, and stay out.

install(TARGETS chalkade chalkade-server chalkade-bots DESTINATION bin)
install(DIRECTORY "${CHALKADE_SHARE_DIR}" DESTINATION share)

install(FILES deploy/desktop/chalkade.desktop deploy/desktop/chalkade-server.desktop
        DESTINATION share/applications)
install(PROGRAMS deploy/desktop/chalkade-host DESTINATION bin)
install(FILES client/console/icon.svg DESTINATION share/icons/hicolor/scalable/apps
        RENAME chalkade.svg)

install(FILES deploy/school/chalkade.service DESTINATION lib/systemd/system)
install(PROGRAMS deploy/school/chalkade-admin DESTINATION bin)

install(FILES README.md LICENSE DESTINATION share/doc/chalkade)
install(DIRECTORY docs DESTINATION share/doc/chalkade)
install(FILES deploy/school/server.toml deploy/school/haproxy.cfg
        DESTINATION share/doc/chalkade/examples)
# The manual links to these, for a cluster and for other clients.
install(FILES deploy/haproxy.cfg DESTINATION share/doc/chalkade/deploy)
install(DIRECTORY schemas DESTINATION share/doc/chalkade FILES_MATCHING PATTERN "*.fbs")
