<!-- What every screen of the sample shares. To reskin the game, use themes/midnight.xml instead. -->
<layout>
  <use src="themes/acorn.xml"/>
  <messages lang="ko" src="messages/ko.ftl"/>
  <messages lang="en" src="messages/en.ftl"/>
</layout>
