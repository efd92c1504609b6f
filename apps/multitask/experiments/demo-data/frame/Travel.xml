<frame name="Travel">
  <FE name="Traveler" coreType="Core"/>
  <FE name="Goal" coreType="Core"/>
  <FE name="Area" coreType="Core"/>
  <FE name="Co-participant" coreType="Peripheral"/>
  <FE name="Time" coreType="Peripheral"/>
  <FE name="Place" coreType="Peripheral"/>
  <lexUnit name="travel.v"/>
  <lexUnit name="commute.v"/>
  <lexUnit name="tour.v"/>
</frame>
