; The Windows installer. .ci/pack runs it beside a folder of files to install, and defines VERSION.
; It installs for one user, so it needs no administrator, and it never touches the data folder.

Unicode true
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\seabattle.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sea Battle"

Name "$(nameInSentences)"
BrandingText "$(gameName) ${VERSION}"
OutFile "seabattle-installer.exe"
InstallDir "$LOCALAPPDATA\Programs\Sea Battle"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!define MUI_ICON "seabattle.ico"
!define MUI_UNICON "seabattle.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "sidebar.bmp"

!define MUI_WELCOMEPAGE_TITLE "$(welcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(welcomeText)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(finishTitle)"
!define MUI_FINISHPAGE_TEXT "$(finishText)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(playNow)"
; The page's second box to tick is meant for a readme, but can call any function.
!define MUI_FINISHPAGE_SHOWREADME
!define MUI_FINISHPAGE_SHOWREADME_TEXT "$(desktopIcon)"
!define MUI_FINISHPAGE_SHOWREADME_FUNCTION AddDesktopIcon
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer speaks the language of Windows, or else the first of these.
!include "languages\en.nsh"
!include "languages\ru.nsh"
!include "languages\uk.nsh"
!include "languages\de.nsh"
!include "languages\fr.nsh"
!include "languages\es.nsh"
!include "languages\pl.nsh"

; Windows wants four plain numbers, so a suffix such as "-beta" is cut off.
!searchparse "${VERSION}-" "" NUMBERS "-"
VIProductVersion "${NUMBERS}.0"
VIAddVersionKey "ProductName" "Sea Battle"
VIAddVersionKey "FileDescription" "Sea Battle installer"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "The seabattle developers"

; A running program cannot be opened for writing. The player closes it, so that no game is cut short.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(gameIsOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; The shortcuts are named in the language of the installation that made them.
!macro RemoveShortcuts
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "DisplayName"
  ${If} $0 != ""
    Delete "$SMPROGRAMS\$0.lnk"
    Delete "$DESKTOP\$0.lnk"
  ${EndIf}
!macroend

Function AddDesktopIcon
  CreateShortcut "$DESKTOP\$(gameName).lnk" "${PROGRAM}"
FunctionEnd

Section
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(windowsTooOld)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  !insertmacro WaitUntilClosed

  SetOutPath "$INSTDIR"
  File /r "Sea Battle\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "DisplayName"
  ${If} $0 != "$(gameName)"
    !insertmacro RemoveShortcuts
  ${EndIf}
  CreateShortcut "$SMPROGRAMS\$(gameName).lnk" "${PROGRAM}"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "$(gameName)"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "${PROGRAM}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The seabattle developers"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; Files go by name, since the user may have chosen a folder that holds other things.
Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro RemoveShortcuts
  Delete "${PROGRAM}"
  Delete "$INSTDIR\licences\seabattle.txt"
  Delete "$INSTDIR\licences\text-font.txt"
  Delete "$INSTDIR\licences\hand-font.txt"
  Delete "$INSTDIR\licences\libraries.txt"
  RMDir "$INSTDIR\licences"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
