<layout>
  <panel name="Greeter" anchor="center" width="200" flow="column" gap="6" padding="12">
    <input name="Name" placeholder="이름" submits="Greet"/>
    <button name="Greet" class="primary" text="인사하기"/>
    <label name="Answer" align="center"/>
  </panel>
</layout>
