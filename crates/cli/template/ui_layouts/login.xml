<layout>
  <panel name="Login" anchor="center" width="240" flow="column" gap="6" padding="16" radius="8">
    <label text="도토리 마을" align="center"/>
    <input name="Id" placeholder="아이디" max-length="12"/>
    <input name="Password" placeholder="비밀번호" password="true" submits="Enter"/>
    <button name="Enter" class="primary" text="로그인"/>
  </panel>

  <popup name="Notice" anchor="center" width="220" flow="column" gap="8" blur="4" fill="#2b262290">
    <label name="Message" wrap="word" align="center"/>
    <button name="Close" text="확인" closes="Notice"/>
  </popup>
</layout>
