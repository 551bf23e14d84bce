include(GNUInstallDirs)
set(app_id org.crokinole.Crokinole)
set(data "${CMAKE_INSTALL_DATADIR}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS crokinole)
install(FILES packaging/${app_id}.desktop DESTINATION "${data}/applications")
install(FILES packaging/${app_id}.metainfo.xml DESTINATION "${data}/metainfo")
install(FILES assets/icons/crokinole.png DESTINATION "${data}/icons/hicolor/256x256/apps")
install(FILES packaging/crokinole.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)
install(FILES README.md CHANGELOG.md NOTICES.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
# So that an installed game can host for phones. scripts/web --build makes it.
install(DIRECTORY build/web DESTINATION "${data}/crokinole" OPTIONAL)
install(FILES packaging/crokinole.service packaging/Caddyfile packaging/nginx.conf
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/packaging")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# The server's package shares no file with the game's, so that both can be installed.
set(server_docs "${data}/doc/crokinole-server")
install(TARGETS crokinole-server COMPONENT server)
install(FILES packaging/crokinole.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES packaging/Caddyfile packaging/nginx.conf DESTINATION "${data}/crokinole-server" COMPONENT server)
install(DIRECTORY build/web DESTINATION "${data}/crokinole-server" COMPONENT server OPTIONAL)
install(FILES LICENSE DESTINATION "${server_docs}" RENAME copyright COMPONENT server)
install(FILES docs/hosting.md docs/server.md CHANGELOG.md NOTICES.md DESTINATION "${server_docs}" COMPONENT server)

# The font and these libraries end up inside the program, so their notices must travel with it.
foreach(package fonts-inter libimgui-dev libglm-dev libhwy-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libboost-dev
        libsqlitecpp-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES "${notice}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME ${package})
    install(FILES "${notice}" DESTINATION "${server_docs}/notices" RENAME ${package} COMPONENT server)
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Crokinole developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME crokinole)
set(CPACK_DEBIAN_GAME_DESCRIPTION
    "Flick discs across a round wooden board, at one screen, online or against\ntwelve rivals, with daily shots, a coach and drills.")
# OpenGL is loaded at run time, so the scan of linked libraries cannot find it.
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME crokinole-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server for online rooms, with the game for browsers. It needs no graphics.")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA "${PROJECT_SOURCE_DIR}/packaging/postinst" "${PROJECT_SOURCE_DIR}/packaging/prerm")
include(CPack)
