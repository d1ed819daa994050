; The installer runs as an administrator, so it can let guests in. Windows' own question would give a player who is not
; one a rule that blocks Longbar, whatever the answer. electron-builder inserts these two macros by name.

!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'

; Removes every rule for the program, since one that blocks would win over one that allows.
!macro removeFirewallRules
  nsExec::ExecToLog '${FIREWALL} delete rule name=all dir=in program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

; Windows takes a new Wi-Fi network for a public one, so the rule is for every profile.
!macro customInstall
  !insertmacro removeFirewallRules
  nsExec::ExecToLog '${FIREWALL} add rule name="Longbar" dir=in action=allow profile=any remoteip=localsubnet program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customUnInstall
  !insertmacro removeFirewallRules
!macroend
